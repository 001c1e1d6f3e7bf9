# What every menu extends: a canvas whose buttons work.
canvas: {}
systems: [menu]
