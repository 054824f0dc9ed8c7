# A small, complete scenario. docs/scenarios.md explains it.
title: The Lost Cat
intro: Mochi has not come home. The park is the place to start.
luck: 2
time_out: too_late
all_dead: too_late

characters:
  - {id: mio, name: Mio, strength: 2, body: 3, wits: 4, heart: 3}
  - {id: ken, name: Ken, strength: 4, body: 3, wits: 2, heart: 3}

items:
  - id: smartphone
    name: Smartphone
    uses: 3
    use: {call: yes}
  - id: handbook
    name: Handbook
    opens_rules: yes
  - id: sardine
    name: Dried sardine (煮干し)
    story: yes

enemies:
  - id: crow
    name: Crow
    hp: 2
    dodge: -1
    reward: {luck: 1}

flags:
  - id: bell
    name: A tiny bell
    clue: Something jingles high in the camphor tree.

calendar:
  - date: 7/19
    text: The holidays begin.

home:
  name: Home

areas:
  - id: park
    name: Park
    picture: forest
    events:
      - id: bushes
        title: The bushes
        text: Something rustles, and then goes quiet.
        choices:
          - label: Crawl in
            hint: body
            outcome:
              check: body
              difficulty: 1
              success: {say: From in here you can hear a bell overhead., flag: bell}
              failure: {say: They are rose bushes., wounds: 1}
          - label: Wait
            outcome: {say: It was a pigeon.}
      - id: bins
        title: The bins
        text: A crow is guarding a tuft of white fur.
        choices:
          - {label: Shoo it, hint: fight, outcome: {fight: crow, win: {investigate: 1}}}
          - {label: Back away, outcome: {luck: -1}}
      - id: angler
        title: The angler
        text: “Want some bait?”
        choices:
          - {label: yes, outcome: {gain: sardine}}
          - {label: no, outcome: {luck: 1}}
      - id: picnic
        title: The picnic
        text: A family offers you lunch.
        choices:
          - {label: Eat it, outcome: {heal: 1}}
          - {label: Save the fish, outcome: {gain: sardine}}
      - id: slide
        title: The slide
        text: You could see a long way from the top.
        choices:
          - {label: Climb up, outcome: {flag: bell}}
          - {label: Look underneath, outcome: {investigate: 1}}
      - id: shed
        title: The shed
        text: Its door is stuck.
        choices:
          - {label: Pull, hint: strength, outcome: {check: strength, success: {investigate: 2}}}
          - {label: Knock, outcome: {say: Nobody mews.}}
      - id: sandpit
        title: The sandpit
        text: It is covered in paw prints.
        choices:
          - {label: Read them, hint: wits, outcome: {check: wits, success: {flag: bell}}}
          - {label: Dig, outcome: {say: You find a coin., luck: 1}}
      - id: dog
        title: The big dog
        text: It is barking at a tree.
        choices:
          - {label: Go closer, hint: heart, outcome: {check: heart, success: {flag: bell}, failure: {wounds: 1}}}
          - {label: Ask a friend along, outcome: {company: one, investigate: 1}}
      - id: fountain
        title: The fountain
        text: It is a very hot day.
        choices:
          - {label: Drink, outcome: {heal: 2}}
          - {label: Keep looking, outcome: {wounds: 1, investigate: 1}}

episodes:
  - id: tree
    title: Up the Tree
    appears: {date: 7/20}
    starts: {progress: {park: 4}, flags: bell}
    steps:
      - say: Two green eyes look down from the camphor tree.
      - choose:
          - label: Hold up the sardine
            needs: {carrying: sardine}
            outcome: {ending: found}
          - label: Climb
            hint: body
            outcome:
              check: body
              success: {ending: found}
              failure: {say: Mochi leaps to the next roof and is gone., wounds: 2}

endings:
  - id: found
    title: Home for Supper
    win: yes
    text: Mochi acts as if nothing had happened.
  - id: too_late
    title: An Empty Bowl
    win: no
    text: You leave the window open, just in case.
