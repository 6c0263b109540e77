"""What is known of sites: manifests and lists."""
