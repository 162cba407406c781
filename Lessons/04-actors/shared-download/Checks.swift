import Interleaving
import StandIns
import Testing

@Test("each tile is downloaded once, and every caller gets it", .slowMachine)
func downloadsOnce() async {
  await Scenario.check { scenario in
    let server = TileServer()
    let cache = TileCache(server: server)
    scenario.call("ask for", .keys("Oslo", "Lima")) { name in
      let tile = await cache.tile(named: name)
      #expect(tile == "map of \(name)" || Task.isCancelled, "Each caller needs the real tile, even if it has to wait.")
    }
    scenario.atRest {
      let downloads = max(server.downloadCount(for: "Oslo"), server.downloadCount(for: "Lima"))
      #expect(downloads <= 1, "A caller asked for a tile that was already on its way, or had arrived.")
    }
  }
}

@Test("different tiles load side by side", .slowMachine)
func loadsTilesSideBySide() async {
  await Scenario.check(cancellations: 0, size: 3) { scenario in
    let (cache, waiting) = (TileCache(server: TileServer()), Shared<[String: Int]>([:]))
    scenario.call("ask for", .keys("Oslo", "Lima", "Kyiv")) { name in
      waiting.accumulate { $0[name, default: 0] += 1 }
      _ = await cache.tile(named: name)
      waiting.accumulate { $0[name, default: 0] -= 1 }
    }
    scenario.invariant {
      let heldUp = waiting.value.filter { $1 > 0 && !Simulation.scene.inFlight.contains("download of \($0)") }.keys
        .sorted()
      #expect(heldUp == [], "One slow tile must not hold up the others.")
    }
  }
}

@Test("a tile is kept however many come after it, and however late", .slowMachine)
func remembersTiles() async {
  let (names, isOpen) = ((1...300).map { "tile \($0)" }, Gate())
  isOpen.open()
  let server = TileServer(holding: Dictionary(uniqueKeysWithValues: names.map { ($0, isOpen) }))
  let cache = TileCache(server: server)
  for name in names { _ = await cache.tile(named: name) }
  if Simulation.isExploring { try? await Task.sleep(for: .seconds(1_000_000)) }
  _ = await cache.tile(named: names[0])
  let downloads = server.downloadCount(for: names[0])
  #expect(downloads == 1, "The cache must outlast the download.")
}

@Test("a whole screen of tiles loads at once", .slowMachine)
func loadsManySideBySide() async {
  let gates = Dictionary(uniqueKeysWithValues: (1...20).map { ("tile \($0)", Gate()) })
  let (server, names) = (TileServer(holding: gates), gates.keys.sorted())
  let cache = TileCache(server: server)
  for name in names {
    Task { await cache.tile(named: name) }
    await quiesce()
  }
  let begun = names.count { server.downloadCount(for: $0) > 0 }
  #expect(begun == 20, "Twenty tiles were asked for, and none may wait for another.")
  for name in names {
    gates[name]?.open()
    await quiesce()
  }
}
