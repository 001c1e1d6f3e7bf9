"""The signals by which a window tells a world of keys, buttons and the pointer."""

# Scenes cannot connect to these: a replay holds moves, not raw input.
PRESSED = "pressed"  # action
RELEASED = "released"  # action, once none of its keys is down
POINTED = "pointed"  # point, in the world; screen, on the canvas
SCROLLED = "scrolled"  # amount, in notches (a trackpad gives fractions); up is positive
# For screens that need more than actions, such as one that rebinds keys.
KEY_PRESSED = "key_pressed"  # key, ctrl, shift
KEY_RELEASED = "key_released"  # key
TYPED = "typed"  # text
FOCUS_LOST = "focus_lost"
