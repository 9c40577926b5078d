_id: folderMissile000
name: Missile Weapons
type: Item
sorting: a
sort: 200
