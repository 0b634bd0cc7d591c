"""From a manual to a published course: propose, write, edit, review, publish and update."""
