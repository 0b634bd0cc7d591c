"""The company's logo, for the app's header, its icon on a phone and what it prints."""
