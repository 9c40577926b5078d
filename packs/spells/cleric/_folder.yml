_id: folderCleric0000
name: Cleric
type: Item
sorting: a
sort: 900
