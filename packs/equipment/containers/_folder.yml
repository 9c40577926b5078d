_id: folderContainers
name: Containers
type: Item
sorting: a
sort: 500
