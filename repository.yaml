# With config.yaml and the Dockerfile, this makes the repository a Home Assistant add-on.
name: Belief assistant
