_id: folderTransport0
name: Transport
type: Item
sorting: a
sort: 800
