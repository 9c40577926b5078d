_id: sling00000000000
name: Sling
type: weapon
img: systems/holmes/icons/sling.svg
folder: folderMissile000
system:
  description: >-
    <p>Hurls stones at +1 to 60 feet, with no modifier to 120 and at -1 to 180. It needs headroom, which the referee
    judges.</p> <p>Its price and its use by clerics are this system's ruling, and its ranges are unconfirmed.</p>
  source:
    citation: DONJON LANDS, "Pandemonium Society House Rules"; ranges from BLUEHOLME
    provenance: ruling
  price: 100
  weightClass: light
  melee: false
  ammunition: stone
  range: { short: 60, medium: 120, long: 180 }
  family: blunt
