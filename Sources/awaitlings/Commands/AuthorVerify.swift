import Authoring
import Curriculum
import Foundation
import Judge
import Reports

extension Command {
  static let authorVerify: Command = Command(
    name: "verify", summary: "Check that exercises, solutions and lessons do what they declare.",
    details: "It judges the stored starters, so edits in Exercises change nothing unless you pass --working.",
    operands: [.partOfCourse],
    options: [
      Option(name: "working", help: "Take the starters from Exercises."),
      Option(name: "mutate", help: "Also undo each change that a solution makes, and require a failure."),
      Option(name: "quiz", help: "Verify only the modules' overviews and quizzes."),
      .jobs, .json,
    ]
  ) { invocation in
    let jobs = try invocation.jobs()
    let selection = try invocation.has("quiz") ? Selection(invocation).withoutExercises : Selection(invocation)
    let course = selection.course
    let starters = invocation.has("working") ? Starters() : try Starters.load(root: course.root)
    let judge = try await Judge.forCommand(root: course.root)
    let verifier = Verifier(judge: judge, starters: starters, mutates: invocation.has("mutate"))
    let results = try await verifier.verify(selection, jobs: jobs) {
      if !invocation.has("json") { Console.output.print(VerificationReport.lines(for: $0)) }
    }
    if invocation.has("json") {
      Console.output.write(try JSONReport.verify(results) + "\n")
    } else {
      Console.output.print(["", VerificationReport.summary(of: results)])
    }
    if try await judge.engine() == .portable {
      Console.error.print("This was the portable engine, so snippets and declared failures were not compared.")
    } else if !judge.hasTheCoursesCompiler {
      Console.error.print("This is not the compiler that the course quotes, so wording and causes were not compared.")
    }
    let edited = selection.exercises.filter { exercise in
      starters[exercise.id] != nil
        && (try? course.bytes(at: exercise.path)).map { starters.isPristine($0, id: exercise.id) } == false
    }
    if let first = edited.first {
      let others = edited.count > 1 ? " and \(edited.count - 1) more" : ""
      Console.error.print("The edits in \(first.path)\(others) were not verified. Pass --working for that.")
    }
    return results.allSatisfy(\.passed) ? .success : .notPassed
  }
}

extension Option {
  static let jobs: Option = Option(
    name: "jobs", value: "N", help: "How many files to judge at once. The default is one for each core.")
}

extension Invocation {
  func jobs() throws(Refusal) -> Int {
    guard let text = value(Option.jobs.name) else { return ProcessInfo.processInfo.activeProcessorCount }
    guard let jobs = Int(text), jobs > 0 else {
      throw Refusal(.usage, "--jobs needs a whole number of 1 or more, not '\(text)'.")
    }
    return jobs
  }
}
