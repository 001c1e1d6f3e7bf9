instance: stone
anchor: {}
scenery: {}
sprite: anchor
