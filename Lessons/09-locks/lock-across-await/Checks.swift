import Interleaving
import StandIns
import Testing

/// Synchronous on purpose, as a view is.
private func read(_ settings: RemoteSettings) -> String? { settings.current }

private func loadAndRead(_ settings: RemoteSettings) async -> String? {
  _ = await settings.load()
  return read(settings)
}

@Test("the settings can be read while the download is on its way", .slowMachine)
func answersDuringTheDownload() async {
  let (began, reply) = (Gate(), Gate())
  let settings = RemoteSettings {
    began.open()
    await reply.wait()
    return "dark"
  }
  async let loading = settings.load()
  await began.wait()
  let during = read(settings)
  reply.open()
  let loaded = await loading
  let after = read(settings)
  #expect(during == nil, "Nothing had arrived yet.")
  #expect(loaded == "dark" && after == "dark", "Once `load` has returned the settings, `current` must have them too.")
}

@Test("callers who overlap share one download", .slowMachine)
func sharesOneDownload() async {
  let network = Network(replies: ["/settings": "dark"])
  let settings = RemoteSettings { (try? await network.get("/settings")) ?? "" }
  async let first = settings.load()
  async let second = settings.load()
  var loaded = await [first, second]
  loaded.append(await settings.load())
  let downloads = network.requestCount(for: "/settings")
  #expect(downloads == 1, "A caller must be able to tell that a download is under way, and wait for that one.")
  #expect(loaded == ["dark", "dark", "dark"], "Every caller needs the settings.")
}

@Test("the settings can be read just as the download arrives", .slowMachine)
func readsAsTheDownloadArrives() async {
  let settings = RemoteSettings { "dark" }
  async let loading = settings.load()
  async let reading = read(settings)
  let (_, seen) = await (loading, reading)
  #expect(seen == nil || seen == "dark", "A view reads before the settings are stored, or after.")
}

@Test("a caller who joins a download finds the settings in `current`", .slowMachine)
func storesBeforeAnyCallerReturns() async {
  let settings = RemoteSettings { "dark" }
  async let first = loadAndRead(settings)
  async let second = loadAndRead(settings)
  let seen = await [first, second]
  #expect(seen == ["dark", "dark"], "Callers who share a download wake in any order. Each must find it stored.")
}

@Test("callers share one download, however many come or are cancelled", .slowMachine)
func survivesAnyCallers() async {
  await Scenario.check { scenario in
    let settings = RemoteSettings {
      try? await Simulation.request("download", isCancellable: false)
      return ""
    }
    scenario.call("load the settings") {
      let loaded = await settings.load()
      #expect((loaded == "" && read(settings) == "") || Task.isCancelled, "`current` has them when `load` returns.")
    }
    scenario.invariant {
      let (scene, current) = (Simulation.scene, read(settings))
      #expect(scene.requests.count <= 1, "There is one download, even if the settings turn out to be empty.")
      #expect(current == nil || !scene.answered.isEmpty, "`current` is nil until the download has finished.")
    }
  }
}
