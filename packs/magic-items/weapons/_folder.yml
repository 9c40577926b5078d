_id: folderWeapons000
name: Weapons
type: Item
sorting: a
sort: 100
