import Foundation
import Interleaving
import Testing

/// Synchronous on purpose, as the initializers that use the container are.
private func database(from container: Container) -> Component {
  container.component(named: "database") {
    // On the real runtime, a slow factory is what lets two callers overlap.
    if !Simulation.isExploring { Thread.sleep(forTimeInterval: 0.01) }
    return Component(name: "database")
  }
}

@Test("callers who overlap get the same instance", .slowMachine)
func sharesOneInstance() async {
  let container = Container()
  async let first = database(from: container)
  async let second = database(from: container)
  let areTheSame = await first === second
  #expect(areTheSame, "While the lock was free, another caller stored a database. After a gap, look again.")
}

@Test("a factory can ask the container for another service", .slowMachine)
func buildsNestedServices() async {
  let container = Container()
  let feed = container.component(named: "feed") { Component(name: "feed", dependency: database(from: container)) }
  var ranAgain = false
  let later = container.component(named: "database") {
    ranAgain = true
    return Component(name: "another database")
  }
  let sharesTheDatabase = feed.dependency === later
  #expect(sharesTheDatabase, "The database that was made for the feed must be kept for later callers.")
  #expect(!ranAgain, "A service that is kept needs no factory.")
}

@Test("each name has one instance, whichever first uses overlap", .slowMachine)
func survivesAnyCallers() async {
  await Scenario.check(cancellations: 0, size: 5, callsAgain: false) { scenario in
    let (container, handedOut) = (Container(), Shared<[Component]>([]))
    scenario.call("ask for the", .values("database", "feed")) { name in
      let component = container.component(named: name) {
        Component(name: name, dependency: name == "feed" ? database(from: container) : nil)
      }
      #expect(component.name == name, "Each caller gets the service that it asked for.")
      handedOut.accumulate { $0 += [component, component.dependency].compactMap { $0 } }
    }
    scenario.atRest {
      let all = handedOut.value
      let (instances, names) = (Set(all.map(ObjectIdentifier.init)).count, Set(all.map(\.name)).count)
      #expect(instances == names, "Two instances of one service were handed out.")
    }
  }
}

@Test("a factory can even ask for its own name", .slowMachine)
func wrapsItsOwnService() async {
  let container = Container()
  let wrapper = container.component(named: "database") {
    Component(name: "database", dependency: database(from: container))
  }
  #expect(wrapper.name == "database", "A lock for each name is still held while its own factory runs.")
}
