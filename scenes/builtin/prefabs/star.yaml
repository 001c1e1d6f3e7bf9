star: {}
sprite: star
