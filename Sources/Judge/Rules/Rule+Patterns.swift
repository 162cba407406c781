import Foundation

/// What each rule looks like in tokens.
extension Rule {
  private static let threadNames: Set<String> = [
    "Dispatch", "DispatchQueue", "DispatchSerialQueue", "DispatchConcurrentQueue", "DispatchWorkloop", "DispatchGroup",
    "DispatchSemaphore", "DispatchWorkItem", "DispatchSource", "DispatchIO", "Thread", "OperationQueue",
    "BlockOperation", "NSCondition", "NSConditionLock", "pthread_create", "pthread_cond_wait", "sem_wait",
  ]
  private static let unsafeNames: Set<String> = [
    "unsafeBitCast", "unsafeDowncast", "Unmanaged", "OpaquePointer", "withMemoryRebound", "assumingMemoryBound",
  ]
  private static let unsafeNouns: [String] = ["Pointer", "Bytes", "Continuation", "CurrentTask", "Allocation"]
  private static let sleepNames: Set<String> = ["usleep", "nanosleep", "clock_nanosleep"]
  private static let sleepLabels: Set<String> = ["for", "until", "nanoseconds", "forTimeInterval"]
  private static let exitNames: Set<String> = [
    "exit", "_exit", "_Exit", "quick_exit", "pthread_exit", "execv", "execve", "execvp",
  ]
  private static let runtimeNames: Set<String> = [
    "dlsym", "dlopen", "_createExecutors", "_swift_createJobForTestingOnly",
  ]
  /// Attributes with no underscore that place or rename symbols.
  private static let linkageAttributes: Set<String> = ["c", "abi", "section", "used"]
  private static let systemModules: Set<String> = [
    "Swift", "_Concurrency", "Foundation", "Dispatch", "Glibc", "SwiftGlibc", "Darwin",
  ]

  /// The rule that the word at `index` breaks, and how to quote it. `ownNames` are those that the file declares.
  static func broken(at index: Int, in tokens: [Token], ownNames: OwnNames) -> (rule: Rule, quote: String)? {
    let word = tokens[index].text
    let (before, after) = (tokens.text(at: index - 1), tokens.text(at: index + 1))
    if before == "@" { return attribute(word) }
    if word == "unsafe", before == "(", after == ")" {
      let modifier = tokens.text(at: index - 2)
      if modifier == "nonisolated" { return (.nonisolatedUnsafe, "nonisolated(unsafe)") }
      if modifier == "unowned" { return (.unsafe, "unowned(unsafe)") }
    }
    guard let rule = suspected(word), !ownNames.declarations.contains(index) else { return nil }
    // What the word is a member of: nil for nothing, and maybe a bracket or an operator for an implicit type.
    let receiver = before == "." ? tokens.text(at: index - 2) : nil
    let isGlobal = receiver.map(systemModules.contains) ?? !ownNames.topLevel.contains(word)
    let isOnTask = receiver.map { $0 == "Task" || $0.hasSuffix(">") || ownNames.aliases.contains($0) } ?? false
    let isLabel = after == ":" && (before == "(" || before == ",")
    let breaks: Bool
    switch word {
    case "sleep":
      let hasLabel = after == "(" && sleepLabels.contains(tokens.text(at: index + 2))
      let isOwn = ownNames.all.contains(word) && !hasLabel
      breaks = isOnTask || receiver.map(systemModules.contains) == true || !(isOwn || isLabel) && after == "("
    case "yield":
      breaks = isOnTask || (before == "await" && after == "(" && !ownNames.all.contains(word))
    case "exit":
      breaks = receiver.map(systemModules.contains) ?? !(ownNames.all.contains(word) || isLabel || after == ":")
    case "Thread":
      // Asking which thread this is changes nothing, and sleeping has its own rule.
      breaks = isGlobal && !(after == "." && ["isMainThread", "current", "sleep"].contains(tokens.text(at: index + 2)))
    default:
      breaks = rule == .dispatch ? isGlobal : true
    }
    return breaks ? (rule, receiver == "Task" ? "Task.\(word)" : word) : nil
  }

  private static func attribute(_ name: String) -> (rule: Rule, quote: String)? {
    if name == "unchecked" { return (.uncheckedSendable, "@unchecked Sendable") }
    if name == "preconcurrency" { return (.preconcurrency, "@preconcurrency") }
    return name.hasPrefix("_") && name != "_Concurrency" || linkageAttributes.contains(name)
      ? (.underscored, "@\(name)") : nil
  }

  private static func suspected(_ word: String) -> Rule? {
    if word == "assumeIsolated" { return .assumeIsolated }
    if word == "yield" { return .yield }
    if word == "sleep" || sleepNames.contains(word) { return .sleep }
    if threadNames.contains(word) { return .dispatch }
    if exitNames.contains(word) { return .exit }
    if runtimeNames.contains(word) || word.hasPrefix("_unsafe") { return .underscored }
    let isUnsafe =
      (word.hasPrefix("Unsafe") || word.hasPrefix("withUnsafe")) && unsafeNouns.contains(where: word.hasSuffix)
    return isUnsafe || unsafeNames.contains(word) ? .unsafe : nil
  }
}
