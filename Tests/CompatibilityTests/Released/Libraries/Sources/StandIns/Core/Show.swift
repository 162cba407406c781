import Interleaving

/// Takes the place of `print` in a lesson's example, so that each order of its output can be checked.
public func show(_ item: some Any) { Simulation.show("\(item)") }

/// "main actor" or "elsewhere", for an example that shows where its code runs.
public func currentPlace() -> String { Simulation.isOnMainActor ? "main actor" : "elsewhere" }
