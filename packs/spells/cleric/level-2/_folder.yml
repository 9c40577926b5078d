_id: folderCleric2000
name: Level 2
type: Item
folder: folderCleric0000
sorting: a
sort: 1100
