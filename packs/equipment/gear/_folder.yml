_id: folderGear000000
name: Gear
type: Item
sorting: a
sort: 600
