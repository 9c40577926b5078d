_id: salt000000000000
name: Salt
type: gear
img: systems/holmes/icons/salt-shaker.svg
system:
  description: >-
    <p>Counted in handfuls, twelve to the bag. Throw Salt spends one to try to blind a foe within 10 feet.</p> <p>A
    handful also does 1d8 damage to a zombie, which the referee rolls and applies.</p>
  source:
    citation: DONJON LANDS, "Dirty Fighting" and on Phenster's "Dungeoneering"
    provenance: series
  quantity: 12
  bundle: 12
  price: 50
  powers:
    - { type: blinding }
