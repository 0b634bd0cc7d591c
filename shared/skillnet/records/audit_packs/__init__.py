"""One file that shows an auditor the company's training as it stood on a day."""
