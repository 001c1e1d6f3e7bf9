# A bubble with a key on it, for the goal {free: keys}.
instance: bubble
color: yellow
sprite: key
groups: [keys]
