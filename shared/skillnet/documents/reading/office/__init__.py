"""What Word and PowerPoint files have in common: drawings, pictures, charts and SmartArt."""
