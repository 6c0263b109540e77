"""What is known of sites: manifests and lists, and downloading them."""
