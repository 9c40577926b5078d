_id: folderCleric4000
name: Level 4
type: Item
folder: folderCleric0000
sorting: a
sort: 1300
