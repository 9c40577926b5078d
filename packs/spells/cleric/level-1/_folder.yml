_id: folderCleric1000
name: Level 1
type: Item
folder: folderCleric0000
sorting: a
sort: 1000
