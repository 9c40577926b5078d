_id: folderAmmunition
name: Ammunition
type: Item
sorting: a
sort: 300
