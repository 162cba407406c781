import Interleaving
import StandIns
import Testing

/// Loads a picture from the pool, and counts the visits to the main actor on the way.
@concurrent private func hopsToLoad(from gallery: Gallery) async throws -> Int {
  let before = mainActorLoad.hops
  _ = try await gallery.picture(at: "/cat", on: "pets.example")
  return mainActorLoad.hops - before
}

@Test("pictures are decoded in the background", .slowMachine)
func decodesInTheBackground() async throws {
  let picture = try await Gallery().picture(at: "/cat", on: "pets.example")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(picture == Picture(name: "pets.example/cat", width: 4000), "The picture must be downloaded and decoded.")
  #expect(droppedFrames == 0, "After a call to an actor, the caller comes back to its own isolation.")
}

@Test("a background load never visits the main actor", .slowMachine)
func staysOffTheMainActor() async throws {
  let hops = try await hopsToLoad(from: Gallery())
  let mainActorTime = mainActorLoad.blocked
  #expect(hops == 0, "The screen shows nothing of the connections, yet the download queued behind it.")
  #expect(mainActorTime == .zero, "Part of the load ran on the main actor.")
}

@Test("pictures from one host share a connection", .slowMachine)
func reusesConnections() async throws {
  let gallery = Gallery()
  async let cat = gallery.picture(at: "/cat", on: "pets.example")
  async let dog = gallery.picture(at: "/dog", on: "pets.example")
  _ = try await (cat, dog)
  let opened = HostConnection.openedCount
  #expect(opened == 1, "Two pictures from one host need one connection, so the table must stay shared.")
}

@Test("each host keeps a connection of its own", .slowMachine)
func keepsHostsApart() async throws {
  let gallery = Gallery()
  var names: [String] = []
  for host in ["pets.example", "zoo.example", "pets.example"] {
    names.append(try await gallery.picture(at: "/cat", on: host).name)
  }
  let opened = HostConnection.openedCount
  #expect(names == ["pets.example/cat", "zoo.example/cat", "pets.example/cat"], "Each host sends its own cat.")
  #expect(opened == 2, "Two hosts need two connections, however often the gallery goes back to each.")
}

@Test("each host has one connection, whichever loads overlap, fail or are cancelled", .slowMachine)
func survivesAnyLoads() async {
  await Scenario.check(size: 4) { scenario in
    let gallery = Gallery()
    var hosts: Set<String> = []
    scenario.call("load a picture from", .keys("pets.example", "zoo.example")) { host in
      hosts.insert(host)
      let picture = try await gallery.picture(at: "/cat", on: host)
      #expect(picture.name == "\(host)/cat", "Each host sends its own cat.")
    }
    scenario.invariant {
      let opened = HostConnection.openedCount
      #expect(opened <= hosts.count, "A host needs one connection, whatever becomes of its downloads.")
    }
  }
}
