import Interleaving
import StandIns
import Testing

@Test("two callers share one download", .everySchedule)
func downloadsOnce() async {
  let reply = Gate()
  let server = TileServer(holding: ["Oslo": reply])
  let cache = TileCache(server: server)
  async let first = cache.tile(named: "Oslo")
  async let second = cache.tile(named: "Oslo")
  await settle()
  reply.open()
  let tiles = await [first, second]
  let downloads = server.downloadCount(for: "Oslo")
  #expect(downloads == 1, "The second caller asked for a tile that was already on its way.")
  #expect(tiles == ["map of Oslo", "map of Oslo"], "Each caller needs the real tile, even if it has to wait.")
}

@Test("a tile that has arrived is not downloaded again", .everySchedule)
func remembersTiles() async {
  let server = TileServer()
  let cache = TileCache(server: server)
  _ = await cache.tile(named: "Oslo")
  let tile = await cache.tile(named: "Oslo")
  let downloads = server.downloadCount(for: "Oslo")
  #expect(tile == "map of Oslo", "A later caller gets the same tile.")
  #expect(downloads == 1, "The cache must outlast the download.")
}

@Test("different tiles load side by side", .everySchedule)
func loadsTilesSideBySide() async {
  let reply = Gate()
  let server = TileServer(holding: ["Oslo": reply, "Lima": reply])
  let cache = TileCache(server: server)
  async let oslo = cache.tile(named: "Oslo")
  async let lima = cache.tile(named: "Lima")
  await settle()
  let begun = server.downloadCount(for: "Oslo") + server.downloadCount(for: "Lima")
  reply.open()
  let tiles = await [oslo, lima]
  #expect(begun == 2, "One slow tile must not hold up the others.")
  #expect(tiles == ["map of Oslo", "map of Lima"], "Each caller gets the tile that it asked for.")
}
