_id: swordPlus1000000
name: Sword +1
type: weapon
img: systems/holmes/icons/shining-sword.svg
system:
  description: >-
    <p>Adds 1 to the roll to hit. By the book, a sword's plus adds nothing to damage.</p> <p>Its length is this
    system's ruling.</p>
  source:
    citation: Holmes Basic D&D (1977)
    provenance: ruling
  powers:
    - { type: bonus, to: attack, value: 1 }
