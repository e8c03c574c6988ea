# The Home Assistant add-on. It publishes no port, so only the Supervisor's own network reaches it.
name: Belief assistant
slug: belief_assistant
description: An offline voice assistant that asks back
version: 0.1.0
arch: [aarch64, amd64]
homeassistant: 2026.12.0
homeassistant_api: true
discovery: [wyoming]
map: [{type: homeassistant_config, read_only: true}]  # for custom_sentences
backup_exclude: [cache]
