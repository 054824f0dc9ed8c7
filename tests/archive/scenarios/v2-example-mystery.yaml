# A small mystery. One of its two truths is drawn for each game, and the clues follow it.
title: The Missing Melon
intro: You left a watermelon to cool in the stream. Now it is gone, and so is the afternoon.
luck: 2
time_out: unsolved
all_dead: unsolved

characters:
  - {id: mio, name: Mio, about: She notices everything., strength: 2, body: 3, wits: 4, heart: 3}
  - {id: ken, name: Ken, about: He carried the melon., strength: 4, body: 3, wits: 2, heart: 3}
  - {id: yui, name: Yui, about: Everyone talks to her., strength: 2, body: 3, wits: 3, heart: 4}

items:
  - id: smartphone
    name: Smartphone
    uses: 3
    use: {call: yes}
  - id: handbook
    name: Handbook
    opens_rules: yes

# The players know both theories from the start.
truths:
  - id: tanuki
    name: A tanuki
    about: An animal tore the net open and rolled the melon away.
  - id: grandpa
    name: Grandpa
    about: He walked down that afternoon and helped himself.

# Players are not told what a clue rules out, so its words must show it.
flags:
  - id: knot
    name: A tidy knot
    clue: The net is whole. It was untied, emptied and tied again in a bow.
    rules_out: tanuki
  - id: alibi
    name: The last bus
    clue: Grandpa spent that whole day in the city, and came home on the last bus.
    rules_out: grandpa

home:
  name: Home

areas:
  - id: stream
    name: Stream
    picture: forest
    events:
      - id: net
        title: The net
        text: Something green is caught under the far bank.
        more:
          - when: {present: ken}
            text: “That's our net,” says Ken. “I'd know it anywhere.”
        choices:
          - label: Wade across
            hint: body
            outcome:
              check: body
              # &look names these steps, and *look repeats them.
              success: &look
                when: {truth: grandpa}
                then: {say: You lift the net out of the water., flag: knot}
                otherwise: {say: The net comes up in shreds. Rocks could have done that.}
              failure: {say: The stones are slippery., wounds: 1}
          - {label: Go round by the bridge, outcome: {investigate: 1}}
      - id: angler
        title: The angler
        text: He has hooked something that is not a fish.
        choices:
          - {label: Help him land it, hint: strength, outcome: {check: strength, success: *look}}
          - {label: Cheer him on, outcome: {luck: 1}}
      - id: weir
        title: The weir
        text: Whatever the stream takes ends up here.
        choices:
          - {label: Sort through it, hint: wits, outcome: {check: wits, success: *look}}
          - {label: Cool your feet, outcome: {heal: 1}}
      - id: driver
        title: The bus driver
        text: She is eating her lunch on the bridge.
        choices:
          # When Yui is there, this choice pushes out the last one.
          - label: Let Yui chat with her
            only: {present: yui}
            outcome: &ask
              when: {truth: tanuki}
              then: {say: "“Your grandpa? I saw him that very day.”", flag: alibi}
              otherwise: {say: "“Your grandpa? I haven't seen him all week.”"}
          - {label: Ask about Grandpa, hint: heart, outcome: {check: heart, success: *ask}}
          - {label: Let her eat, outcome: {luck: 1}}
      - id: neighbour
        title: The neighbour
        text: Mrs Ota is washing radishes, and would like to be helped.
        choices:
          - {label: Scrub and listen, hint: heart, outcome: {check: heart, success: *ask}}
          - {label: Slip past, outcome: {investigate: 1}}
      - id: postman
        title: The postman
        text: His bicycle is in the ditch.
        choices:
          - {label: Haul it out, hint: strength, outcome: {check: strength, success: *ask, failure: {wounds: 1}}}
          - {label: Fetch a friend, outcome: {company: one, luck: 1}}
      - id: reeds
        title: The reeds
        text: Something heavy has been dragged through them.
        choices:
          - {label: Follow the trail, hint: wits, outcome: {check: wits, success: {investigate: 1}}}
          - {label: Push straight through, outcome: {wounds: 1, investigate: 1}}
      - id: shower
        title: The shower
        text: The sky turns black in a minute.
        more:
          - when: {together: 2}
            text: There is one umbrella between you.
        choices:
          - {label: Shelter, outcome: {heal: 1}}
          - {label: Run for it, hint: body, outcome: {check: body, success: {luck: 1}, failure: {wounds: 1}}}
      - id: fireflies
        title: The fireflies
        text: You have stayed out later than you meant to.
        choices:
          - label: Watch them
            outcome:
              when: {you: mio}
              then: {say: Mio counts forty-one., luck: 2}
              otherwise: {luck: 1}
          - {label: Go home, outcome: {heal: 2}}

episodes:
  - id: rind
    title: A Piece of Rind
    appears: {date: 7/19}
    starts: {progress: {stream: 3}}
    steps:
      - say: A strip of striped rind floats by. Whoever took the melon is somewhere upstream.
        luck: 1
  - id: verdict
    title: Who Took It?
    teaser: You will get only one guess.
    appears: {after: rind}
    starts: {progress: {stream: 8}}
    steps:
      - say: The path forks. Left is the burrow, and right is Grandpa's shed.
      - choose:
          - label: The burrow
            theory: tanuki
            outcome: {when: {truth: tanuki}, then: {ending: solved}, otherwise: {ending: unsolved}}
          - label: The shed
            theory: grandpa
            outcome: {when: {truth: grandpa}, then: {ending: solved}, otherwise: {ending: unsolved}}

endings:
  - id: solved
    title: Caught Red-Handed
    win: yes
    text: The ground is covered in black seeds.
    more:
      - when: {truth: tanuki}
        text: A very round tanuki is asleep among them.
      - when: {truth: grandpa}
        text: “I was going to plant them,” says Grandpa. He buys you two more.
  - id: unsolved
    title: Only the Seeds Know
    win: no
    text: Next summer, melons come up where nobody planted any.

# Each character who was played gets the first of theirs that fits.
epilogues:
  - character: mio
    endings: solved
    text: Mio hands in the case as her summer project.
  - character: mio
    text: Mio keeps the file open.
  - character: ken
    when: {hurt: ken}
    text: Ken shows everyone his scrapes, and blames a bear.
  - character: ken
    text: Ken sits on the next melon until it is cold.
  - character: yui
    text: By September, Yui knows everyone along the stream by name.
