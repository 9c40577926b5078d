_id: ignite0000000000
name: Set Alight
type: script
scope: global
img: systems/holmes/icons/torch.svg
command: return game.holmes.ignite();
sort: 2300
ownership: { default: 2 }
