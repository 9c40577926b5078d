_id: salt000000000000
name: Salt
type: gear
img: systems/holmes/icons/salt-shaker.svg
folder: folderGear000000
system:
  description: >-
    <p>Counted in handfuls, twelve to the bag. Throw Salt spends one to try to blind a foe within 10 feet.</p> <p>A
    handful that hits a zombie does 1d8 damage.</p>
  source:
    citation: DONJON LANDS, "Dirty Fighting" and on Phenster's "Dungeoneering"
    provenance: series
  price: 50
  quantity: 12
  bundle: 12
  powers:
    - { type: blinding }
    - { type: salting, dice: 1d8 }
