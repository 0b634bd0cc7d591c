"""Reading an AWS account, to say what a first deployment would fail on. Nothing here writes."""
