// What passes between the page, a worker and the engine.

interface Order {
  message: {use: string}&Record<string, unknown>;
  racer: number;  // 0, unless it is a rival in a race
  files: Map<string, File>;
}

type EngineEvent = {
  event: string
}&Record<string, unknown>;

interface Host {
  emit(event: string): void;
  goesOn(solutions: number, work: string): boolean;
  read(name: string): ArrayBuffer|null;
}

interface Engine {
  answer(request: string, racer: number, host: Host): void;
}

type Instantiator =
    (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) =>
        Promise<void>;

declare function startEngine(
    settings: {instantiateWasm: Instantiator, printErr(): void, onAbort(reason: string): void}): Promise<Engine>;
