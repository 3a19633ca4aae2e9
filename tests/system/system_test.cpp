#include "support/testing.h"
#include "system/files.h"
#include "system/folder_lock.h"
#include "system/process.h"

#include <csignal>
#include <set>
#include <thread>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace upshade;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

using Names = std::set<std::string>;

Names names_in(const test::TempDir& folder) {
    Names names;
    for (const auto& entry : fs::recursive_directory_iterator(folder.path()))
        names.insert(entry.path().lexically_relative(folder.path()).string());
    return names;
}

/// Starts a copy of this process that exits with 1 if `work` throws an Error, otherwise with 0.
pid_t start_child(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0)
        _exit(test::error_of(work).empty() ? 0 : 1);
    return child;
}

int wait_for(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

} // namespace

TEST_CASE("a file keeps its permissions and links") {
    const test::TempDir folder;
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", "first");
    fs::permissions(folder / "real", fs::perms::owner_all);
    write_file(folder / "link", "second");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(read_file(folder / "real") == "second");
    CHECK(fs::status(folder / "real").permissions() == fs::perms::owner_all);
    CHECK(names_in(folder) == Names{"link", "real"});

    fs::create_symlink("loop", folder / "loop");
    CHECK_REFUSED(write_file(folder / "loop", "x"), "loop: cannot write it");
    CHECK_REFUSED(write_file(folder / "absent/file", "x"), "file: cannot write it");
    CHECK_REFUSED(write_file(folder.path(), "x"), "directory");
}

TEST_CASE("a file keeps its other names and its owner") {
    const test::TempDir folder;
    write_files({{folder / "linked", "a long first text"}, {folder / "plain", "first"}});
    fs::create_hard_link(folder / "linked", folder / "twin");
    // Only root can give a file away, and only root would take one over.
    const uid_t user = geteuid() == 0 ? 1234 : geteuid();
    for (const char* name : {"", "linked", "plain"})
        REQUIRE(chown((folder / name).c_str(), user, -1) == 0);

    write_files({{folder / "linked", "short"}, {folder / "plain", "b"}, {folder / "new/c", "c"}});
    CHECK(read_file(folder / "twin") == "short");
    CHECK(names_in(folder) == Names{"linked", "new", "new/c", "plain", "twin"});
    for (const std::string& name : names_in(folder)) {
        struct stat status{};
        REQUIRE(stat((folder / name).c_str(), &status) == 0);
        CHECK(status.st_uid == user);
    }
}

TEST_CASE("a change that fails, or finds its file changed, takes back the others") {
    const test::TempDir folder;
    write_files({{folder / "a", "old"}, {folder / "b", "old"}, {folder / "c", "old"}});
    fs::create_hard_link(folder / "a", folder / "twin");
    std::vector<FileChange> changes{{folder / "a", "old", "a longer text"},
                                    {folder / "b", "old", "new"},
                                    {folder / "d", {}, "new"},
                                    {folder / "e", {}, "for a while"},
                                    {folder / "e", "for a while", {}},
                                    {folder / "c", "old", {}}};
    for (const auto& [last, cause] :
         {std::pair{FileChange{folder / "absent"}, "absent: cannot remove it"},
          {{folder / "b", "old", "newer"}, "b: another program has just changed it"}}) {
        changes.push_back(last);
        CHECK_REFUSED(change_files(changes), cause);
        CHECK(names_in(folder) == Names{"a", "b", "c", "twin"});
        for (const std::string& name : names_in(folder))
            CHECK(read_file(folder / name) == "old");
        changes.pop_back();
    }
    change_files(changes);
    CHECK(names_in(folder) == Names{"a", "b", "d", "twin"});
}

TEST_CASE("what a killed write leaves is cleared away, and nothing else") {
    const test::TempDir folder;
    const test::TempDir elsewhere;
    write_file(folder / ".upshade-notes", "mine");
    const fs::path pipe = elsewhere / "pipe";
    REQUIRE(run_process("mkfifo", {pipe.string()}).succeeded());
    fs::create_symlink(pipe, folder / "pipe");
    const pid_t child = start_child([&] {
        const FolderLock lock(folder.path());
        write_files({{folder / "a", "a"}, {folder / "pipe", "b"}});
    });
    while (names_in(folder).size() < 3)
        std::this_thread::sleep_for(1ms);
    const auto is_locked = [&] {
        return !run_process("flock", {"--nonblock", folder.path().string(), "true"}).succeeded();
    };
    CHECK(is_locked());
    kill(child, SIGKILL);
    wait_for(child);
    CHECK(!is_locked());
    remove_scratch_beside(folder / "a");
    CHECK(names_in(folder) == Names{".upshade-notes", "pipe"});
}

TEST_CASE("several files are written all or not at all") {
    const test::TempDir folder;
    write_files({{folder / "a", "old"}, {folder / "z/deep/b", "b"}});
    CHECK(read_file(folder / "z/deep/b") == "b");
    CHECK_REFUSED(
        write_files({{folder / "a", "new"}, {folder / "m/n/c", "c"}, {folder / "z/deep", "d"}}),
        "deep: cannot write it");
    CHECK(read_file(folder / "a") == "old");
    CHECK(names_in(folder) == Names{"a", "z", "z/deep", "z/deep/b"});

    // The second name turns into a folder while it waits, so only its rename fails.
    CHECK_REFUSED(write_files({{folder / "a", "new"}, {folder / "b", "b"}, {folder / "b/c", "c"}}),
                  "b: cannot write it");
    CHECK(read_file(folder / "a") == "old");
    CHECK(names_in(folder) == Names{"a", "z", "z/deep", "z/deep/b"});
}

TEST_CASE("a write that runs out of room leaves the old file") {
    const test::TempDir folder;
    write_file(folder / "a", "old");
    CHECK(wait_for(start_child([&] {
              std::signal(SIGXFSZ, SIG_IGN);
              const rlimit room{1000, 1000};
              setrlimit(RLIMIT_FSIZE, &room);
              write_file(folder / "a", std::string(2000, 'x'));
          })) == 1);
    CHECK(read_file(folder / "a") == "old");
    CHECK(names_in(folder) == Names{"a"});
}

TEST_CASE("a read-only folder or file is left as it is") {
    const test::TempDir folder;
    write_files({{folder / "closed/a", "old"},
                 {folder / "open/a", "old"},
                 {folder / "open/locked", "old"}});
    using enum fs::perms;
    const fs::perms readable = owner_read | group_read | others_read;
    const fs::perms searchable = readable | owner_exec | group_exec | others_exec;
    for (const auto& [name, perms] : {std::pair{"", searchable | owner_write},
                                      {"closed", searchable},
                                      {"closed/a", all},
                                      {"open", all},
                                      {"open/a", all},
                                      {"open/locked", readable}})
        fs::permissions(folder / name, perms);
    const auto status_of_writing = [&](const char* name) {
        return wait_for(start_child([&] {
            // Permissions do not bind root.
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && setuid(nobody) != 0)
                _exit(2);
            write_files({{folder / "open/a", "new"}, {folder / name, "new"}});
        }));
    };
    for (const char* name : {"closed/a", "closed/b", "closed/c/d", "open/locked"})
        CHECK(status_of_writing(name) == 1);
    CHECK(names_in(folder) == Names{"closed", "closed/a", "open", "open/a", "open/locked"});
    for (const char* name : {"closed/a", "open/a", "open/locked"})
        CHECK(read_file(folder / name) == "old");
    CHECK(status_of_writing("open/b") == 0);
    fs::permissions(folder / "closed", all);
}

TEST_CASE("Ctrl-C while writing leaves nothing, and still stops the program") {
    const test::TempDir folder;
    const test::TempDir elsewhere;
    // Writing to a pipe waits for a reader, which holds the child between its two files.
    const fs::path pipe = elsewhere / "pipe";
    REQUIRE(run_process("mkfifo", {pipe.string()}).succeeded());
    fs::create_symlink(pipe, folder / "pipe");
    const pid_t child = start_child([&] {
        std::signal(SIGINT, SIG_DFL);
        write_files({{folder / "new/a", "a"}, {folder / "pipe", "b"}});
    });
    while (!fs::exists(folder / "new"))
        std::this_thread::sleep_for(1ms);
    kill(child, SIGINT);
    run_process("cat", {pipe.string()}, {.time_limit = 5s});
    CHECK(wait_for(child) == -SIGINT);
    CHECK(names_in(folder) == Names{"pipe"});
}

TEST_CASE("a child gets its arguments and input as they are") {
    const std::string input(300'000, 'x');
    const ProcessResult result = run_process(
        "sh", {"-c", R"(cat; printf %s "$1" >&2; exit 7)", "sh", "a \"b\" $c"}, {input});
    CHECK(result.end == ProcessResult::End::exited);
    CHECK(result.status == 7);
    CHECK(result.out == input);
    CHECK(result.err == "a \"b\" $c");
}

TEST_CASE("a child may leave its input unread, and its own child cannot outstay the limit") {
    CHECK(run_process("true", {}, {std::string(3'000'000, 'x')}).succeeded());
    const ProcessResult result =
        run_process("sh", {"-c", "echo early; (sleep 3; echo late) &"}, {.time_limit = 500ms});
    CHECK(result.succeeded());
    CHECK(result.out == "early\n");
}

TEST_CASE("a crash, a time limit and a missing program are told apart") {
    CHECK(run_process("sh", {"-c", "kill -KILL $$"}).end == ProcessResult::End::crashed);
    CHECK(run_process("sleep", {"60"}, {.time_limit = 20ms}).end == ProcessResult::End::timed_out);
    CHECK(run_process("true", {}, {.time_limit = 60s}).succeeded());
    CHECK_REFUSED(run_process("no-such-program", {}), "cannot start no-such-program");
    CHECK(find_program("sh"));
    CHECK(!find_program("no-such-program"));
    CHECK(own_executable().filename() == "test_system");
}

TEST_CASE("a coprocess answers line by line, and tells how it ended") {
    Coprocess echo("cat", {});
    for (const std::string& line : {std::string("first"), std::string(3'000'000, 'x')}) {
        echo.send(line, 60s);
        CHECK(echo.receive(60s) == line);
    }
    CHECK(!echo.receive(20ms));
    CHECK(echo.result().end == ProcessResult::End::timed_out);
    echo.send("too late", 60s);

    Coprocess failing("sh", {"-c", "echo last; echo cause >&2; exit 4"});
    failing.send(std::string(3'000'000, 'x'), 60s);
    CHECK(failing.receive(60s) == "last");
    CHECK(!failing.receive(60s));
    CHECK(failing.result().status == 4);
    CHECK(failing.result().err == "cause\n");
}
