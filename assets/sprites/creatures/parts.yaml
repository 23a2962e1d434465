# Where features attach to each body, in pixels of its 288x336 picture.
# A feature's centre goes on its slot; an aura covers the whole picture.
bodies:
  prowler: {head: [220, 148], back: [122, 178], mouth: [246, 193]}
  strider: {head: [196, 74], back: [120, 150], mouth: [230, 102]}
  spider: {head: [208, 196], back: [100, 142], mouth: [220, 236]}
  stag: {head: [204, 96], back: [112, 164], mouth: [230, 133]}
  ogre: {head: [165, 81], back: [98, 106], mouth: [174, 128]}
  boar: {head: [214, 166], back: [122, 146], mouth: [242, 234]}
  scorpion: {head: [188, 207], back: [122, 204], mouth: [204, 244]}
  serpent: {head: [198, 76], back: [112, 218], mouth: [220, 109]}
  toad: {head: [200, 136], back: [112, 166], mouth: [212, 195]}
  lurker: {head: [212, 144], back: [110, 154], mouth: [230, 184]}
  drake: {head: [208, 91], back: [112, 180], mouth: [238, 124]}
  troll: {head: [186, 104], back: [106, 94], mouth: [194, 158]}
  eel: {head: [208, 92], back: [98, 204], mouth: [232, 122]}
  crab: {head: [168, 160], back: [118, 182], mouth: [164, 231]}
features:
  horns: {slot: head, behind: false}
  crown: {slot: head, behind: false}
  eyes: {slot: head, behind: false}
  wings: {slot: back, behind: true}
  spines: {slot: back, behind: true}
  shell: {slot: back, behind: false}
  crystals: {slot: back, behind: true}
  fangs: {slot: mouth, behind: false}
  venom: {slot: mouth, behind: false}
  tentacles: {slot: mouth, behind: false}
  flames: {slot: aura, behind: false}
  frost: {slot: aura, behind: false}
  mist: {slot: aura, behind: false}
