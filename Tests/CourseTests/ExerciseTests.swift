import Curriculum
import Testing

@Test func pathsFollowTheLayout() {
  let exercise = Exercise(id: "reentrancy", module: "04-actors", title: "T", file: "Reentrancy.swift", profile: .app)
  #expect(exercise.path == "Exercises/04-actors/Reentrancy.swift")
  #expect(exercise.solutionPath == "Solutions/04-actors/Reentrancy.swift")
  #expect(exercise.checksPath == "Lessons/04-actors/reentrancy/Checks.swift")
}
