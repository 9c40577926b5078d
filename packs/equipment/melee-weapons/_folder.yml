_id: folderMelee00000
name: Melee Weapons
type: Item
sorting: a
sort: 100
