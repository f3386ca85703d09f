// Runs an image on Unicorn's Cortex-M4: counts its time, raises its tick, and notes what it does.
#include "chip.h"

#define IMAGE_AT 0x4000
#define NVM_AT 0x7e000
#define RETURN_AT 0x3f00 // In the absent bootloader. A `call` ends here.
#define RTC_VECTOR (IMAGE_AT + 4 * (16 + 11))
#define TICK_PERIOD (1000 * MS / 1024)
#define IN_IT_BLOCK 0x0600fc00

// What a function is marked for, and why `run` returns. chip.py has the same lists.
enum { UNMARKED, SLEEP, PRINT, NO_MEMORY, COLLECT, SAFE_MODE, RAISE, TYPED_COUNT, TYPED_READ, RETURN };
enum { FAULTED, TIME_UP, SLEPT };

u8 rom[ROM_SIZE] __attribute__((aligned(4096))), ram[RAM_SIZE] __attribute__((aligned(4096)));
char console[1 << 20];
u32 console_length, failed_allocations, typed;
u32 first_area, area_changes; // The collector's list of heap areas, and how often it has changed.
u64 now, drawn_at, drawn_bytes, drawn_flash_time; // As at the first sleep after pixels were sent.
u64 busy_until; // When the game last had more to do at once.
u64 profile[256]; // Time, by the set of watched functions that were on the stack.

// By the address of a basic block, halved.
static struct { u16 size, instructions; u8 mark, watch; } blocks[ROM_SIZE / 2];
static uc_engine *core;
static uc_context *interrupted;
static u64 next_event, deadline;
static u32 resume_at, long_sleep;
static bool in_call, tick_due, slept, stopped;

static u32 get(int name) {
  u32 value;
  uc_reg_read(core, name, &value);
  return value;
}
static void set(int name, u32 value) { uc_reg_write(core, name, &value); }

void mark(u32 function, int kind) { blocks[function / 2].mark = kind; }
void watch(u32 function, int bit) { blocks[function / 2].watch = 1 << bit; }

// The profiler keeps a stack of the watched functions that have not returned.
static struct { u32 return_at, sp, set; } frames[256] = {{.sp = -1}}, *top = frames;
static u32 unwinding; // Blocks in which to look for frames that an exception has ended.

void book_time(void) {
  static u64 booked;
  if (now > booked) profile[top->set] += now - booked;
  booked = now;
}

static void follow(u32 address, u8 watched) {
  u32 sp = get(UC_ARM_REG_SP);
  book_time();
  while (top->sp < sp || (top->sp == sp && top->return_at == address)) top--;
  if (watched && !(top->sp == sp && top->set & watched) && top < frames + 255) {
    top++;
    top->return_at = get(UC_ARM_REG_LR) & ~1, top->sp = sp, top->set = top[-1].set | watched;
  }
  unwinding -= unwinding > 0;
}

// Only a collection frees an area, so a look before each misses no change.
void look_at_areas(void) {
  static u32 before;
  u32 sum = 0;
  for (u32 area = first_area; area; area = word(area)) sum = 31 * sum + area;
  area_changes += first_area && sum != before;
  before = sum;
}

static void answer(u32 result) {
  set(UC_ARM_REG_R0, result);
  set(UC_ARM_REG_PC, get(UC_ARM_REG_LR));
}

static void enter(int kind) {
  u32 first = get(UC_ARM_REG_R0), second = get(UC_ARM_REG_R1);
  switch (kind) {
  case SLEEP:
    if (!drawn_at && display_bytes)
      drawn_at = last_pixel, drawn_bytes = display_bytes, drawn_flash_time = flash_time;
    if (!first) busy_until = now;
    if (first >= long_sleep) slept = true, next_event = 0;
    break;
  case PRINT:
    if (console_length + second < sizeof console) {
      memcpy(console + console_length, memory(first), second);
      console_length += second;
    }
    break;
  case NO_MEMORY: failed_allocations++; break;
  case COLLECT: look_at_areas(); break;
  case RAISE: unwinding = 60; break;
  case TYPED_COUNT: // The console is USB's, so a typed character is handed over here.
    if (typed) answer(1);
    break;
  case TYPED_READ:
    if (typed) answer(typed), typed = 0;
    break;
  case SAFE_MODE: was_reset = true; // Falls through.
  case RETURN: uc_emu_stop(core);
  }
}

static bool must_stop(void) {
  if (in_call || get(UC_ARM_REG_PRIMASK) || get(UC_ARM_REG_XPSR) & IN_IT_BLOCK) return false;
  tick_due = ticking && !slept;
  if (!slept) next_event = now - now % TICK_PERIOD + TICK_PERIOD;
  return tick_due || slept || now >= deadline;
}

static void on_block(uc_engine *uc, u64 address, u32 size, void *data) {
  if (now >= next_event && must_stop()) {
    stopped = true;
    uc_emu_stop(core);
    return;
  }
  typeof(blocks[0]) *block = &blocks[address / 2];
  if (block->size != size) {
    block->size = size, block->instructions = 0;
    for (u32 at = address; at < address + size; block->instructions++)
      at += rom[at + 1] >= 0xe8 ? 4 : 2; // Thumb's long instructions begin so.
  }
  if ((block->watch || address == top->return_at || unwinding) && !in_call)
    follow(address, block->watch);
  now += block->instructions * INSTRUCTION_TIME;
  if (block->mark) enter(block->mark);
}

// Unicorn takes a slow path for every store to a page that might hold code. RAM never does.
static bool on_page(uc_engine *uc, u64 address, uc_mem_type access, uc_tlb_entry *page, void *data) {
  // Unicorn 2.1 sets the state of an IT block before this hook, and would leave it set for good.
  if (access != UC_MEM_FETCH && get(UC_ARM_REG_CPSR) & IN_IT_BLOCK)
    set(UC_ARM_REG_CPSR, get(UC_ARM_REG_CPSR) & ~IN_IT_BLOCK);
  page->paddr = address;
  page->perms = address - RAM_AT < RAM_SIZE ? UC_PROT_READ | UC_PROT_WRITE : UC_PROT_ALL;
  return true;
}

// Flash and nvm keep their contents.
void power_on(void) {
  uc_hook hook;
  if (core) uc_context_free(interrupted), uc_close(core);
  uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &core);
  uc_ctl_set_cpu_model(core, UC_CPU_ARM_CORTEX_M4);
  uc_mem_map_ptr(core, 0, NVM_AT, UC_PROT_READ | UC_PROT_EXEC, rom);
  uc_mem_map_ptr(core, NVM_AT, ROM_SIZE - NVM_AT, UC_PROT_READ | UC_PROT_WRITE, rom + NVM_AT);
  uc_mem_map_ptr(core, RAM_AT, RAM_SIZE, UC_PROT_READ | UC_PROT_WRITE, ram);
  attach_peripherals(core);
  uc_hook_add(core, &hook, UC_HOOK_BLOCK, on_block, 0, 1, 0);
  uc_ctl_tlb_mode(core, UC_TLB_VIRTUAL);
  uc_hook_add(core, &hook, UC_HOOK_TLB_FILL, on_page, 0, 1, 0);
  uc_context_alloc(core, &interrupted);
  memset(ram, 0, RAM_SIZE);
  *(u32 *)(rom + RETURN_AT) = 0xe7fee7fe; // A branch to itself.
  mark(RETURN_AT, RETURN);
  now = next_event = console_length = first_area = 0;
  top = frames;
  set(UC_ARM_REG_SP, word(IMAGE_AT));
  resume_at = word(IMAGE_AT + 4);
}

static void execute(u32 address) {
  stopped = false;
  was_reset |= uc_emu_start(core, address | 1, 0xfffffff0, 0, 0) != UC_ERR_OK;
}

// Calls a function of the image, as an interrupt would.
u32 call(u32 function) {
  uc_context_save(core, interrupted);
  in_call = true;
  set(UC_ARM_REG_SP, (get(UC_ARM_REG_SP) - 0x68) & ~7); // Past the frame that a chip would push.
  set(UC_ARM_REG_LR, RETURN_AT | 1);
  execute(function);
  u32 result = get(UC_ARM_REG_R0);
  in_call = false;
  uc_context_restore(core, interrupted);
  return result;
}

// Runs for a time, or up to a sleep of at least `sleep_ms`.
int run(u64 time, u32 sleep_ms) {
  deadline = now + time, long_sleep = sleep_ms;
  while (!was_reset) {
    execute(resume_at);
    resume_at = get(UC_ARM_REG_PC);
    if (!stopped) { // It waits for an interrupt.
      if (now < next_event) now = next_event;
      continue;
    }
    if (slept) {
      slept = false, next_event = now - now % TICK_PERIOD + TICK_PERIOD;
      return SLEPT;
    }
    if (tick_due) {
      tick_flag = true;
      call(word(RTC_VECTOR));
    }
    if (now >= deadline) return TIME_UP;
  }
  return FAULTED;
}
