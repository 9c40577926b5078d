_id: folderCleric3000
name: Level 3
type: Item
folder: folderCleric0000
sorting: a
sort: 1200
