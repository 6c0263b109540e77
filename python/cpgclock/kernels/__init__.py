"""Hot numeric code on plain arrays. Nothing here knows of CpGs or files."""
