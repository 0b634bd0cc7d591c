"""A QR code on a machine, and the topic that it opens. Its key is the revision that was live."""
