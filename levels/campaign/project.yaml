format: 1
name: hexpop
id: hexpop
ending: >-
  You have come all the way from the garden to the bottom of the sea. The kraken is beaten, and the
  axolotl can go home. There is a new daily level tomorrow.
chapters:
  - name: Garden
    theme: {background: ./art/garden.webp, music: ./music/garden.score}
    levels:
      - ./01-first-pop.yaml
      - ./02-watermelon.yaml
      - ./03-pine-cone.yaml
      - ./04-grapes.yaml
      - ./05-hanging-basket.yaml
      - ./06-carrots.yaml
      - ./07-butterfly.yaml
      - ./08-autumn-tree.yaml
  - name: Funfair
    theme: {background: ./art/funfair.webp, music: ./music/funfair.score}
    levels:
      - ./09-curtain-call.yaml
      - ./10-awning.yaml
      - ./11-balloon.yaml
      - ./12-lucky-dip.yaml
      - ./13-ice-cream.yaml
      - ./14-helter-skelter.yaml
      - ./15-big-wheel.yaml
      - ./16-pinata.yaml
  - name: Quarry
    theme: {background: ./art/quarry.webp, music: ./music/quarry.score}
    levels:
      - ./17-plumb-lines.yaml
      - ./18-mine-shaft.yaml
      - ./19-mine-cart.yaml
      - ./20-blasting.yaml
      - ./21-fuse.yaml
      - ./22-dynamite.yaml
      - ./23-volcano.yaml
      - ./24-diamond.yaml
  - name: Far north
    theme: {background: ./art/far-north.webp, music: ./music/far-north.score}
    levels:
      - ./25-ice-lollies.yaml
      - ./26-snowman.yaml
      - ./27-necklace.yaml
      - ./28-prism.yaml
      - ./29-penguin.yaml
      - ./30-northern-lights.yaml
      - ./31-snowflake.yaml
      - ./32-igloo.yaml
  - name: Night sea
    theme: {background: ./art/night-sea.webp, music: ./music/night-sea.score}
    levels:
      - ./33-wishing-star.yaml
      - ./34-comet.yaml
      - ./35-crescent.yaml
      - ./36-buoys.yaml
      - ./37-crab.yaml
      - ./38-lighthouse.yaml
      - ./39-jellyfish.yaml
      - ./40-sailing-boat.yaml
  - name: Masters
    theme: {background: ./art/masters.webp, music: ./music/masters.score}
    levels:
      - ./41-portcullis.yaml
      - ./42-treasure-chest.yaml
      - ./43-hourglass.yaml
      - ./44-night-owl.yaml
      - ./45-night-train.yaml
      - ./46-totem-pole.yaml
      - ./47-spider.yaml
      - ./48-crown.yaml
  - name: Workshop
    theme: {background: ./art/workshop.webp, music: ./music/workshop.score}
    levels:
      - ./49-cogs.yaml
      - ./50-key-rack.yaml
      - ./51-bell-jar.yaml
      - ./52-dominoes.yaml
      - ./53-lizard.yaml
      - ./54-strongbox.yaml
      - ./55-two-flasks.yaml
      - ./56-robot.yaml
  - name: The deep
    theme: {background: ./art/the-deep.webp, music: ./music/the-deep.score}
    levels:
      - ./57-anglerfish.yaml
      - ./58-turtle.yaml
      - ./59-coral-reef.yaml
      - ./60-whirlpools.yaml
      - ./61-sunken-temple.yaml
      - ./62-squid.yaml
      - ./63-sea-mines.yaml
      - ./64-kraken.yaml
