instance: bubble
color: cyan
ice: {}
sprite: ice
