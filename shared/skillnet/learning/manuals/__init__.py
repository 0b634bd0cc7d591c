"""A manual as a page, and its pictures, for those who may see them."""
