"""From a draw list to pixels, from devices to input, and from samples to sound."""
