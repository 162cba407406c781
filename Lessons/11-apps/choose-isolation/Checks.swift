import Interleaving
import StandIns
import Testing

// These helpers await everything, so that they compile whichever isolation each type has.

private func makeCatalog() async -> ServiceCatalog {
  let network = Network(replies: ["/news": "Flood|Vote|Cup"])
  let catalog = await ServiceCatalog()
  await catalog.register(useCase(network, memory: MemorySource()))
  return catalog
}

private func useCase(_ network: Network, memory: MemorySource) async -> LoadHeadlines {
  await LoadHeadlines(repository: NewsRepository(remote: RemoteSource(network: network), memory: memory))
}

@concurrent private func refreshWidget(_ catalog: ServiceCatalog) async {
  _ = await catalog.resolve()?.run()
}

@concurrent private func hopsDuringWidgetRefresh(_ catalog: ServiceCatalog) async -> Int {
  let before = mainActorLoad.hops
  await refreshWidget(catalog)
  return mainActorLoad.hops - before
}

@concurrent private func signIn(_ catalog: ServiceCatalog, with useCase: LoadHeadlines) async {
  await catalog.register(useCase)
}

private func placesDuringWidgetRefresh(of mark: String) async -> [String] {
  await refreshWidget(makeCatalog())
  return Signpost.places(of: mark)
}

@Test("parsing leaves the main actor, even when the screen asks", .slowMachine)
func parsesElsewhere() async {
  await HeadlinesModel(catalog: makeCatalog()).refresh()
  let parsedOn = Signpost.places(of: "parsing")
  #expect(parsedOn == ["elsewhere"], "Heavy work must leave its caller, and the model that it builds must be able to.")
}

@Test("the widget uses the memory source without the main actor", .slowMachine)
func memoryIsIndependent() async {
  let ranOn = await placesDuringWidgetRefresh(of: "memory source")
  #expect(ranOn == ["elsewhere"], "Shared mutable state needs a guard, but no view reads this state.")
}

@Test("the repository and the use case run where their caller does", .slowMachine)
func statelessLayersFollow() async {
  let repositoryRanOn = await placesDuringWidgetRefresh(of: "repository")
  let useCaseRanOn = Signpost.places(of: "use case")
  #expect(repositoryRanOn == ["elsewhere"], "The widget called it, and it has no state for the main actor to guard.")
  #expect(useCaseRanOn == ["elsewhere"], "The widget called it, and it has no state for the main actor to guard.")
  await HeadlinesModel(catalog: makeCatalog()).refresh()
  let followedTheScreen = ["repository", "use case"].allSatisfy { Signpost.places(of: $0).contains("main actor") }
  #expect(followedTheScreen, "A layer with no state and no heavy work has no reason to make its caller hop.")
}

@Test("the widget uses the catalog without the main actor", .slowMachine)
func catalogIsIndependent() async {
  let ranOn = await placesDuringWidgetRefresh(of: "catalog")
  #expect(ranOn == ["elsewhere"], "The catalog is shared and mutable, and the view model must use it with no await.")
}

@Test("no layer sends the widget to the main actor", .slowMachine)
func widgetNeverHops() async {
  let mainActorHops = await hopsDuringWidgetRefresh(makeCatalog())
  if Simulation.isExploring {
    #expect(mainActorHops == 0, "The refresh queued for the main actor. A layer with no signpost can be on it too.")
  }
}

@Test("the view model shows two headlines, on the main actor", .slowMachine)
func showsHeadlines() async {
  let model = await HeadlinesModel(catalog: makeCatalog())
  await model.refresh()
  let (titles, changedOn) = (model.titles, Signpost.places(of: "view model"))
  #expect(titles == ["Flood", "Vote"], "The screen shows the first two headlines.")
  #expect(changedOn == ["main actor"], "A view reads these titles, so they change on the main actor.")
}

@Test("offline, the screen shows what the widget loaded", .slowMachine)
func sharesTheMemory() async {
  let (catalog, memory) = await (ServiceCatalog(), MemorySource())
  await signIn(catalog, with: useCase(Network(replies: ["/news": "Flood"]), memory: memory))
  await refreshWidget(catalog)
  await signIn(catalog, with: useCase(Network(replies: [:]), memory: memory))
  let model = HeadlinesModel(catalog: catalog)
  await model.refresh()
  let titles = model.titles
  #expect(titles == ["Flood"], "The widget and the screen share one memory source, and it must keep what is saved.")
}

@Test("offline, the screen shows the last good result, and not an older one", .slowMachine)
func keepsTheLatestResult() async {
  let memory = await MemorySource()
  var shown: [[String]] = []
  for news in ["Flood", "Vote", nil, "", nil] {
    let catalog = await ServiceCatalog()
    await signIn(catalog, with: useCase(Network(replies: news.map { ["/news": $0] } ?? [:]), memory: memory))
    let model = HeadlinesModel(catalog: catalog)
    await model.refresh()
    shown.append(model.titles)
  }
  #expect(shown == [["Flood"], ["Vote"], ["Vote"], [], []], "Each good result replaces the last, even if it is empty.")
}

@Test("a refresh that fails shows whatever has been loaded by then", .slowMachine)
func fallsBackToTheLatest() async {
  await Scenario.check(calls: 2, cancellations: 0, overlaps: false, size: 3) { scenario in
    let catalog = await makeCatalog()
    scenario.call("refresh the screen") {
      let model = HeadlinesModel(catalog: catalog)
      await model.refresh()
      #expect(
        model.titles.isEmpty == Simulation.scene.answered.isEmpty, "It shows the last good result, if there is one.")
    }
  }
}
