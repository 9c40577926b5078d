_id: slingStones00000
name: Sling Stones
type: gear
img: systems/holmes/icons/stone-pile.svg
folder: folderAmmunition
system:
  description: >-
    <p>Twenty smooth stones. Each shot spends one.</p> <p>Their number and price are this system's ruling.</p>
  source:
    citation: DONJON LANDS, "Pandemonium Society House Rules"
    provenance: ruling
  price: 5
  quantity: 20
  bundle: 20
  powers:
    - { type: ammunition, fits: stone }
